import protobuf from "protobufjs";

/** The part of onnx.proto that a decoder needs, with the field numbers of the ONNX specification. */
const SCHEMA = `
  syntax = "proto2";
  message Model { optional int64 irVersion = 1; optional Graph graph = 7; repeated Opset opsets = 8; }
  message Opset { optional string domain = 1; optional int64 version = 2; }
  message Graph {
    repeated Node nodes = 1; optional string name = 2; repeated Tensor initializers = 5;
    repeated Value inputs = 11; repeated Value outputs = 12;
  }
  message Node {
    repeated string inputs = 1; repeated string outputs = 2; optional string op = 4;
    repeated Attribute attributes = 5; optional string domain = 7;
  }
  message Attribute { optional string name = 1; optional float f = 2; optional int64 i = 3; optional int32 type = 20; }
  message Tensor {
    repeated int64 dims = 1; optional int32 dataType = 2; optional string name = 8; optional bytes rawData = 9;
    repeated Entry externalData = 13; optional int32 dataLocation = 14;
  }
  message Entry { optional string key = 1; optional string value = 2; }
  message Value { optional string name = 1; optional Type type = 2; }
  message Type { optional TensorType tensor = 1; }
  message TensorType { optional int32 dataType = 1; optional Shape shape = 2; }
  message Shape { repeated Dimension dims = 1; }
  message Dimension { optional int64 size = 1; optional string symbol = 2; }
`;

export const DATA_TYPES = { float32: 1, uint8: 2, int32: 6, int64: 7 };
export const CONTRIB_DOMAIN = "com.microsoft";
const ATTRIBUTE_TYPES = { float: 1, int: 2 };
const EXTERNAL_LOCATION = 1;

export interface OnnxValue {
  name: string;
  type: keyof typeof DATA_TYPES;
  dims: (number | string)[];
}

export interface OnnxTensor extends OnnxValue {
  dims: number[];
  data: Uint8Array | { location: string; offset: number; length: number };
}

export interface OnnxNode {
  op: string;
  domain?: string;
  inputs: string[];
  outputs: string[];
  ints?: Record<string, number>;
  floats?: Record<string, number>;
}

export interface OnnxGraph {
  inputs: OnnxValue[];
  outputs: OnnxValue[];
  initializers: OnnxTensor[];
  nodes: OnnxNode[];
}

export function encodeModel({ inputs, outputs, initializers, nodes }: OnnxGraph): Uint8Array {
  return protobuf
    .parse(SCHEMA)
    .root.lookupType("Model")
    .encode({
      irVersion: 10,
      opsets: [
        { domain: "", version: 21 },
        { domain: CONTRIB_DOMAIN, version: 1 },
      ],
      graph: {
        name: "decoder",
        inputs: inputs.map(valueMessage),
        outputs: outputs.map(valueMessage),
        initializers: initializers.map(tensorMessage),
        nodes: nodes.map(nodeMessage),
      },
    })
    .finish();
}

function valueMessage({ name, type, dims }: OnnxValue): object {
  const shape = { dims: dims.map((dim) => (typeof dim === "number" ? { size: dim } : { symbol: dim })) };
  return { name, type: { tensor: { dataType: DATA_TYPES[type], shape } } };
}

function tensorMessage({ name, type, dims, data }: OnnxTensor): object {
  const head = { name, dims, dataType: DATA_TYPES[type] };
  if (data instanceof Uint8Array) return { ...head, rawData: data };
  const externalData = Object.entries(data).map(([key, value]) => ({ key, value: String(value) }));
  return { ...head, dataLocation: EXTERNAL_LOCATION, externalData };
}

function nodeMessage({ ints = {}, floats = {}, ...node }: OnnxNode): object {
  const attributes = [
    ...Object.entries(ints).map(([name, i]) => ({ name, i, type: ATTRIBUTE_TYPES.int })),
    ...Object.entries(floats).map(([name, f]) => ({ name, f, type: ATTRIBUTE_TYPES.float })),
  ];
  return { ...node, attributes };
}
