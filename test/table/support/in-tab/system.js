/** The system, with each of its modules in reach of a test. */
import "../../../../src/main.ts";

export const modules = import.meta.glob(["/src/**/*.ts", "!**/*.d.ts"], { eager: true });
