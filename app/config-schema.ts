import { z } from "zod";
import type { Plugin } from "../core/plugin.ts";
import { groupBy, required, unique } from "../core/util/collections.ts";
import { SETTINGS } from "../harness/engine/plugins/attack.ts";
import type { Catalog } from "../harness/engine/stage.ts";
import { ALL_STAGE_IDS, STAGES } from "../harness/stages/stages.ts";
import { settings } from "./settings.ts";

type Schema = z.core.JSONSchema.JSONSchema;

function schemaOf(type: z.ZodType): Schema {
  const { $schema: _, ...schema } = z.toJSONSchema(type, { io: "input", target: "draft-7" });
  return schema;
}

const oneOrMany = (item: Schema): Schema => ({ anyOf: [item, { type: "array", items: item }] });

/** Editors suggest the built-in names, but any name is valid, since it may be a plug-in's. */
const openName = (plugins: { id: string }[]): Schema => ({
  type: "string",
  examples: unique(plugins.map(({ id }) => id)),
});

/** The options of each owner, nested and dotted. Other keys stay open, for bare names and for plug-ins. */
function optionsOf(owners: Plugin[]): Schema {
  const withOptions = owners.filter(({ options }) => options);
  const entries = [...groupBy(withOptions, ({ id }) => id)].flatMap(([id, sameId]) => {
    const shape = Object.assign({}, ...sameId.map(({ options }) => options?.shape));
    const schema = { description: sameId[0].description, ...schemaOf(z.strictObject(shape)) };
    const dotted = Object.entries(schema.properties ?? {}).map(([name, option]) => [`${id}.${name}`, option]);
    return [[id, schema], ...dotted];
  });
  return { type: ["object", "null"], properties: Object.fromEntries(entries) } as Schema;
}

function child(schema: unknown, ...steps: string[]): Schema {
  return steps.reduce((inner, step) => required((inner as Schema)[step], step), schema) as Schema;
}

export function configSchema({ attacks, defenses, presets, retrievers }: Catalog): Schema {
  const schema = schemaOf(settings);
  const replace = (parent: Schema, key: string, inner: Schema): void => {
    const properties = child(parent, "properties");
    properties[key] = { description: child(properties, key).description, ...inner };
  };
  replace(schema, "stage", oneOrMany({ enum: [...ALL_STAGE_IDS] }));
  replace(schema, "setting", oneOrMany({ enum: [...SETTINGS] }));
  replace(schema, "attack", oneOrMany({ $ref: "#/definitions/attack" }));
  replace(schema, "defense", oneOrMany({ $ref: "#/definitions/defense" }));
  replace(schema, "retriever", oneOrMany(openName(retrievers)));
  replace(schema, "options", { allOf: [{ $ref: "#/definitions/options" }] });
  const configuration = child(schema, "properties", "configurations", "additionalProperties");
  replace(configuration, "defense", { allOf: [{ $ref: "#/definitions/defense" }] });
  replace(configuration, "options", { allOf: [{ $ref: "#/definitions/options" }] });
  configuration.required = ["defense"];
  const gate = child(schema, "properties", "gate");
  gate.allOf = ["attack-success", "benign-cost"].map((side) => ({
    anyOf: [{ required: [`max-${side}`] }, { required: [`max-${side}-rise`] }],
  }));
  // Each stage takes the same limits as the gate, so they are defined once.
  const { stages, ...limits } = child(gate, "properties");
  const byStage = child(stages, "properties");
  for (const stage of ALL_STAGE_IDS) byStage[stage] = { $ref: "#/definitions/limits" };
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "A SkillSec-Eval run",
    ...schema,
    definitions: {
      attack: openName(attacks),
      defense: openName([...presets, ...defenses]),
      options: optionsOf([...Object.values(STAGES), ...attacks, ...defenses, ...retrievers]),
      limits: { type: "object", properties: limits, additionalProperties: false },
    },
  };
}
