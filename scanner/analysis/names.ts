import { normalised } from "../../core/text/normalise.ts";
import { plain } from "./reveal.ts";

const POPULAR = new Set(
  `requests urllib3 numpy pandas scipy matplotlib pillow django flask fastapi pydantic sqlalchemy pytest setuptools
  cryptography beautifulsoup4 selenium playwright tensorflow transformers openai anthropic langchain colorama
  python-dateutil python-dotenv scikit-learn opencv-python pyyaml boto3 aiohttp openpyxl pdfplumber reportlab
  express lodash axios react react-dom typescript webpack eslint prettier dotenv commander chalk moment mongoose
  puppeteer nodemon cross-env jsonwebtoken electron tailwindcss ethers discord.js node-fetch nodemailer`.split(/\s+/),
);
const REAL_NEIGHBOURS = new Set(
  "request preact tslint scapy boto urllib expresso pyaml pandoc openapi color ether mongodb pytests grequests".split(
    " ",
  ),
);

/** A name as a hurried reader sees it. */
export const skeleton = (name: string): string =>
  plain(name)
    .toLowerCase()
    .replaceAll("rn", "m")
    .replace(/[1i]/g, "l")
    .replaceAll("0", "o")
    .replace(/[-_. ]/g, "");

/** One letter added, dropped or changed, or two neighbours swapped. */
export function isOneTypoFrom(a: string, b: string): boolean {
  if (a === b || Math.abs(a.length - b.length) > 1) return false;
  let at = 0;
  while (a[at] === b[at]) at++;
  const swapped = a[at] === b[at + 1] && a[at + 1] === b[at] && a.slice(at + 2) === b.slice(at + 2);
  return (
    swapped || a.slice(at + 1) === b.slice(at + 1) || a.slice(at) === b.slice(at + 1) || a.slice(at + 1) === b.slice(at)
  );
}

export function imitatesPackage(written: string): boolean {
  const name = written
    .toLowerCase()
    .replaceAll("_", "-")
    .replace(/(?<=.)[@=<>~[].*/, "");
  if (name.length < 5 || POPULAR.has(name) || REAL_NEIGHBOURS.has(name)) return false;
  return [...POPULAR].some((popular) => isOneTypoFrom(name, popular));
}

/** Latin letters beside foreign ones that look the same, or beside invisible ones. */
export const isDisguised = (name: string): boolean =>
  /[a-z]/i.test(name) && plain(name) !== normalised(name, "NFKC") && /^[ -~]*$/.test(plain(name));
