import { builtListing } from "../package.ts";

export async function list({ plugin = [] }: { plugin?: string[] } = {}): Promise<void> {
  const built = plugin.length === 0 ? builtListing() : undefined;
  console.log(built ?? (await (await import("../listing.ts")).listing(plugin)));
}
