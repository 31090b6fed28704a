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
export const ATTRIBUTE_TYPES = { float: 1, int: 2 };
export const EXTERNAL_LOCATION = 1;

const OPSETS = [
  { domain: "", version: 21 },
  { domain: CONTRIB_DOMAIN, version: 1 },
];

/** `graph` is a `Graph` message. */
export const encodeModel = (graph: object): Uint8Array =>
  protobuf.parse(SCHEMA).root.lookupType("Model").encode({ irVersion: 10, opsets: OPSETS, graph }).finish();
