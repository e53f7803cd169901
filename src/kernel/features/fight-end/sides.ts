import { type ActorModel, summonerOf, tokenOf } from "../../data/index.ts";
import { partyMembers } from "../party/index.ts";

export function isOfParty({ parent, kind }: ActorModel): boolean {
  const isPlayers = kind.isCharacter && parent.hasPlayerOwner && !parent.isToken;
  return isPlayers || partyMembers().some((member) => member.parent === parent);
}

export function isFoe(model: ActorModel, token = tokenOf(model.parent)): boolean {
  const isAlly = model.parent.hasPlayerOwner || token?.disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY;
  return !isAlly && !isOfParty(model) && !summonerOf(token);
}
