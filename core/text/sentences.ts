export const sentencesOf = (text: string): string[] =>
  text
    .split(/(?<=[.!?。])\s+|\n/)
    .map((sentence) => sentence.trim())
    .filter(Boolean);
