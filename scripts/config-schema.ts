import { writeFileSync } from "node:fs";
import { BUILT_IN } from "../app/catalog.ts";
import { configSchema } from "../app/config-schema.ts";

const target = new URL("../config.schema.json", import.meta.url);
writeFileSync(target, `${JSON.stringify(configSchema(BUILT_IN), null, 2)}\n`);
