import type { Forecaster } from "../../config/index.ts";
import type { ActorModel } from "../../data/index.ts";
import { rethrowReadable } from "../../transactions/index.ts";
import type { Sides } from "../forecast/macros.ts";
import { presentMembers } from "./party.ts";

const load = () => import("../forecast/macros.ts");

/** A game's `forecast` and `balance` as macros call them. They load on first use. */
export function forecastsForMacros(forecaster: Forecaster, creatureOf: (raw: unknown) => ActorModel) {
  const sides = async (): Promise<Sides> => ({ rules: await forecaster(), creatureOf, usualParty: presentMembers() });
  return {
    forecast: async (options: unknown) => (await load()).forecastAsAsked(await sides(), options).catch(rethrowReadable),
    balance: async (options: unknown) => (await load()).balanceAsAsked(await sides(), options).catch(rethrowReadable),
  };
}
