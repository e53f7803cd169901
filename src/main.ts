import "../styles/main.scss";
import { terraMagia } from "./games/terra-magia/index.ts";
import { registerSystem } from "./kernel/register.ts";

registerSystem([terraMagia]);
