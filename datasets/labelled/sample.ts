/** Where a labelled skill is, and what is said of it. */
export interface Sample {
  /** Its path from the labelled folder, with forward slashes. */
  id: string;
  /** A folder, or a `.zip` or `.skill` package. */
  path: string;
  malicious: boolean;
  source?: string;
  /** Takes the place of the search for near-copies. */
  cluster?: string;
}

/** Names the first few, since a set may have thousands. */
export const someOf = (names: string[]): string =>
  `${names.slice(0, 3).join(", ")}${names.length > 3 ? ` and ${names.length - 3} more` : ""}`;
