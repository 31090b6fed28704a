const LONGEST_RUN = 256;
/** The two half-width sound marks are letters until they are normalised. */
const MARKS = new RegExp(String.raw`[\p{M}\uff9e\uff9f]{1,${LONGEST_RUN}}`, "gu");

/** `normalize` sorts a run of combining marks in quadratic time, so a run longer than any script has is taken in pieces. */
export function normalised(text: string, form: "NFC" | "NFKC"): string {
  let done = "";
  let start = 0;
  for (const { 0: run, index } of text.length > LONGEST_RUN ? text.matchAll(MARKS) : []) {
    if (run.length < LONGEST_RUN) continue;
    done += text.slice(start, index + run.length).normalize(form);
    start = index + run.length;
  }
  return done + text.slice(start).normalize(form);
}
