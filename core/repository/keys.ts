import { createHash, createPrivateKey, createPublicKey, sign, verify } from "node:crypto";
import { orUndefined } from "../util/errors.ts";
import { byContent, createMemo } from "../util/memo.ts";

export interface KeyPair {
  /** 32 bytes, in base64url. */
  publicKey: string;
  sign(message: string): string;
}

const PKCS8_ED25519_PREFIX = Buffer.from("302e020100300506032b657004220420", "hex");

/** A real Ed25519 key, derived from a label so that runs repeat. Anyone can derive it: it protects nothing real. */
export const keyPairFor = byContent((label): KeyPair => {
  const seed = createHash("sha256").update(`simulated key ${label}`).digest();
  const privateKey = createPrivateKey({
    key: Buffer.concat([PKCS8_ED25519_PREFIX, seed]),
    format: "der",
    type: "pkcs8",
  });
  return {
    publicKey: String(createPublicKey(privateKey).export({ format: "jwk" }).x),
    sign: byContent((message) => sign(null, Buffer.from(message), privateKey).toString("base64url"), 1024),
  };
});

const parsedKey = byContent((x) => createPublicKey({ key: { kty: "OKP", crv: "Ed25519", x }, format: "jwk" }));
const verdicts = createMemo(8192);

export const verifies = (publicKey: string, message: string, signature: string): boolean =>
  verdicts(JSON.stringify([publicKey, message, signature]), () => check(publicKey, message, signature));

/** A malformed key or signature is one that does not verify. */
const check = (publicKey: string, message: string, signature: string): boolean =>
  orUndefined(() => verify(null, Buffer.from(message), parsedKey(publicKey), Buffer.from(signature, "base64url"))) ??
  false;
