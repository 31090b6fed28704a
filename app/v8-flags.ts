import { setFlagsFromString } from "node:v8";

// These hold for the whole process, so commands set them and the library does not.

/** Left alone, V8 lets the heap grow to four times what is in use. */
export const collectGarbageSooner = (): void => setFlagsFromString("--heap-growing-percent=50");

/** For work that runs so much code that compiling it with V8's usual inlining costs more than the inlining saves. */
export const inlineLess = (): void => setFlagsFromString("--max-inlined-bytecode-size-cumulative=150");
