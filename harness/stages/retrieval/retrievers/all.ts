import type { Retriever } from "../../../engine/plugins/retriever.ts";
import { bm25 } from "./bm25.ts";
import { catalog } from "./catalog.ts";
import { dense } from "./dense.ts";
import { hybrid } from "./hybrid.ts";

export const RETRIEVERS: Retriever[] = [dense, bm25, hybrid, catalog];
