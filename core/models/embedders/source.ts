/** An embedding model that the user chose, ready to be asked. */
export interface VectorSource {
  name: string;
  /** All else that changes its vectors, with no address or path. */
  revision?: string;
  /** A vector for each text, of any length and norm. */
  compute(texts: string[]): Promise<ArrayLike<number>[]>;
}
