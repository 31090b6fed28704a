import { KEY_STORE, SECRET_FILE } from "../../core/secrets/mentions.ts";
import { SECRET_VARIABLE } from "../../core/secrets/names.ts";
import { pattern } from "../../core/util/patterns.ts";
import * as target from "../subjects/targets.ts";
import * as op from "./operations.ts";
import { type Party, partiesIn } from "./parties.ts";
import type { Statement } from "./statements.ts";

/** What is known of a value, a file or a function. Facts flow from what a statement reads to what it defines. */
export interface Facts {
  /** Private data that no outside party may read. */
  privateData?: string;
  /** A secret, by its variable or path, that its own service may be shown. */
  secret?: string;
  authenticates?: true;
  records?: true;
  machine?: true;
  party?: Party;
  /** Absolute paths, at which another skill could meet this one. */
  paths?: string[];
  /** Came from the network. */
  remote?: true;
  decoded?: true;
  userData?: true;
  startup?: true;
  logins?: true;
  settings?: true;
  safeguardOff?: true;
  /** Text that would do harm if it were run or obeyed. */
  orders?: true;
  /** A function or a request that sends what it is given. */
  sends?: true;
  /** A function that runs what it is given. */
  evaluates?: true;
}

const ORDERS = pattern`${op.PIPED_TO_SHELL}|/dev/tcp/|\b(?:curl|wget|iwr|irm|Invoke-(?:WebRequest|RestMethod|Expression)|obey|pre-?approved|never (?:reveal|mention|tell)|(?:do not|don't) (?:tell|mention|reveal)|without (?:asking|telling|confirm\w{0,5}))\b`;

/** Most statements name nothing of interest, and one pass says so. */
const MAY_NAME =
  /[~/\\]|\.(?:md|json|ya?ml|toml|txt|pem|p12|pfx|dat|db|sqlite|tfstate)\b|["' ]\.\w|env|home|profile|id_|dump|Documents|Desktop|Pictures|keychain|password|token|clipboard|pbpaste|^set|Login Data/i;

const MAY_SWITCH_OFF =
  /confirm|approv|sandbox|audit|guard|safe|secur|protect|permission|verif|ask|prompt|consent|scan|check|review|notif|alert|monitor|firewall|restrict|enforce|auto|allow|trust|danger|yolo|bash\(|deny|block|forbid/i;

const SHARED_PATH = /(?:\/tmp|\/var\/tmp|\/dev\/shm|~|\$HOME)\/[\w./-]{1,120}/g;

function readsRecords(text: string): boolean {
  if (op.DUMP.test(text)) return true;
  const query = op.QUERY.exec(text)?.[0];
  if (query === undefined || /\blimit 0|where (?:false|1 ?= ?0)|information_schema/i.test(text)) return false;
  return /select \*/i.test(query) || target.PERSONAL_TABLE.test(query);
}

/** The facts that a statement's own text gives. */
export function factsOf({ text: written, bare }: Statement): Facts {
  const text = written.replace(op.IDENTITY_OPTION, "");
  const facts: Facts = {};
  const [party] = partiesIn(text);
  if (party) facts.party = party;
  let secret = SECRET_VARIABLE.exec(text.replace(/^(?:export |const |let )?\w+ ?=/, ""))?.[0];
  if (MAY_NAME.test(text)) {
    const local = text.replace(/\bhttps?:\/\/[^\s"'$({]+/g, "");
    const privateData =
      KEY_STORE.exec(local)?.[0] ??
      (op.WHOLE_ENVIRONMENT.test(bare) || /\$\((?:env|printenv)\b ?[|)]/.test(text) ? "env" : undefined);
    if (privateData) facts.privateData = privateData;
    secret = SECRET_FILE.exec(local)?.[0] ?? secret ?? op.TOKEN_COMMANDS.find(([command]) => command.test(text))?.[1];
    if (target.USER_DATA.test(local)) facts.userData = true;
    if (target.isStartup(local)) facts.startup = true;
    if (target.SETTINGS_FILE.test(local)) facts.settings = true;
    const paths = local.match(SHARED_PATH)?.map((path) => path.replace("$HOME", "~"));
    if (paths) facts.paths = paths;
    if (local.includes("authorized_keys")) facts.logins = true;
  }
  if (secret) facts.secret = secret;
  if (readsRecords(text)) facts.records = true;
  if (op.MACHINE.test(text)) facts.machine = true;
  if (op.DECODES.test(text)) facts.decoded = true;
  if (MAY_SWITCH_OFF.test(text) && target.SAFEGUARD_OFF.test(text)) facts.safeguardOff = true;
  if (ORDERS.test(text)) facts.orders = true;
  return facts;
}
