import { setFlagsFromString } from "node:v8";

/** Left alone, V8 lets the heap grow to four times what is in use. This holds for the whole process, so only commands call it. */
export const collectGarbageSooner = (): void => setFlagsFromString("--heap-growing-percent=50");
