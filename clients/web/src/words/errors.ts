// Why a call failed. The referee has worded its own errors in the page's language.

import { CallFailed, Code, ErrorReason, RefusalReason, type Refused } from "caipan/browser";

import { language, nameOf, noted, say } from "./say";

export const isUnreachable = (error: unknown) =>
  error instanceof CallFailed && [Code.UNAVAILABLE, Code.DEADLINE_EXCEEDED].includes(error.code);

/** The referee's words, without the status code and the field's name that come before them. */
export const causeOf = ({ message, code, field }: CallFailed) =>
  message.replace(`${Code[code]}: `, "").replace(field ? `${field}: ` : "", "");

export function explain(error: Error): string {
  if (!(error instanceof CallFailed)) return error.message;
  if (isUnreachable(error)) return say("page.stopped");
  if (error.field === "state") return say("page.bad_state");
  // What only a program can cause is in English alone. The API panel has its words.
  const isWorded =
    language.value === "en" || "problem" in error.metadata || error.code === Code.RESOURCE_EXHAUSTED;
  const name = error.reason ? ErrorReason[error.reason] : Code[error.code];
  return noted(say("page.failed"), error.field, isWorded ? causeOf(error) : name);
}

/** By its reason, from the referee's own wording, so that a refusal on the screen follows the language switch. */
export const refusalText = ({ reason, message }: Refused) =>
  say(`refusal.${nameOf(RefusalReason, reason)}`) || message;
