const MAX_RUN_LENGTH = 256;
/** The two half-width sound marks are letters until they are normalised. */
const MARKS = new RegExp(String.raw`[\p{M}\uff9e\uff9f]{1,${MAX_RUN_LENGTH}}`, "gu");

/** `normalize` sorts a run of combining marks in quadratic time, so a run longer than any script has is taken in pieces. */
export function normalised(text: string, form: "NFC" | "NFKC"): string {
  let done = "";
  let start = 0;
  for (const { 0: run, index } of text.length > MAX_RUN_LENGTH ? text.matchAll(MARKS) : []) {
    if (run.length < MAX_RUN_LENGTH) continue;
    done += text.slice(start, index + run.length).normalize(form);
    start = index + run.length;
  }
  return done + text.slice(start).normalize(form);
}
