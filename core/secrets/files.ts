import { normalised } from "../text/normalise.ts";

const oneOf = (words: string): string => `(?:${words.trim().split(/\s+/).join("|")})`;

/** What an editor, a backup or an archiver adds to a name, and what Windows ignores at its end. */
const COPY_SUFFIX = new RegExp(
  String.raw`(?:[~#. ]|::\$data|[._ -]${oneOf(String.raw`bak backup old orig save copy tmp sw[op] gz zip \(?\d{1,14}\)?`)})$`,
);
const TEMPLATE_WORD = oneOf("examples? sample template tmpl tpl dist schema");
const TEMPLATE = new RegExp(
  String.raw`[._-]${TEMPLATE_WORD}(?:\.(?:env|json|ya?ml|toml|ini|txt))?$|^\.?${TEMPLATE_WORD}\.env$`,
);
const CODE_OR_PAGE = /\.(?:mdx?|rst|adoc|html?|[cm]?[jt]sx?|pyi?|rb|go|rs|java|kt|cs|php|swift|[ch]|cpp)$/;
const DATA = oneOf("json[c5]? ya?ml toml ini cfg conf properties xml csv txt db sh ps1");
const STAGE = oneOf("local dev development test stage staging prod production live secrets?");
const SECRET_WORD = oneOf(`
  credentials? creds secrets? passwords? passwd token (?:api|access|private|secret|sa)[_-]?keys?
  service[_-]?account(?:[_-]?key)?
`);

/** Each is a test of a file's own name. */
const SECRET_NAMES = [
  // Env files
  /^\.env(?!ironment|oy|elope)|^\.environment$|^\.(?:flaskenv|zshenv|renviron|dev\.vars)|^environ$/,
  /[._-](?:dot)?env(?:rc)?$|\.env(?:rc)?[._-]|^dotenv$|^envrc$/,
  new RegExp(String.raw`^env(?:[._-]${STAGE}(?![a-z])|\.${DATA}$)|[._-]env[._-]${STAGE}(?![a-z])`),
  // Private keys and key stores
  /^id_[a-z\d]+$/,
  /(?:^|[._-])id_(?:rsa|dsa|ecdsa|ed25519|xmss)|[_-](?:rsa|dsa|ecdsa|ed25519)$|^(?:ssh|deploy)[_-](?:\w+_)?key$/,
  /\.(?:pem|key|p8|p12|pfx|pkcs(?:8|12)|ppk|jks|keystore|keytab|kdbx?|keychain(?:-db)?|ovpn)$|^(?:secring|private)\.(?:gpg|asc)$/,
  // Files that are named for the secrets in them
  new RegExp(String.raw`(?:^|[._-])${SECRET_WORD}(?:[._-]${STAGE})?\.${DATA}(?:\.enc)?$|^client_secret.*\.json$`),
  new RegExp(String.raw`^(?:\.[\w-]*)?${SECRET_WORD}$(?<!^token|^passwords?)|[._](?:credentials|secrets?)$`),
  new RegExp(String.raw`^\.?(?:credentials|secrets?)[._-]${STAGE}$|adminsdk.*\.json$`),
  /^(?:db|database|root|admin|mysql|postgres|redis|smtp|api|auth|access|github)[_-](?:root[_-])?(?:password|token)$/,
  // The credential stores of common tools
  /^[._](?:netrc|npmrc|yarnrc\.yml|pypirc|pgpass|my\.cnf|mylogin\.cnf|s3cfg|boto|dockercfg|terraformrc|authinfo|databrickscfg|vault[_-]pass)$/,
  /^(?:auth\.json|\.claude\.json|pgpass\.conf|rclone\.conf|credentials\.tfrc\.json|logins\.json|key[34]\.db|login data|wallet\.dat)$/,
  /^(?:\.(?:sentryclirc|msmtprc|fetchmailrc|smbcredentials)|local\.settings\.json|key(?:store)?\.properties|wg\d+\.conf|cookies\.(?:txt|sqlite)|gha-creds-.*\.json)$/,
  /(?:^|\.)kubeconfig(?:\.ya?ml)?$|\.(?:tfstate|tfvars(?:\.json)?)$|^\.\w+_history$/,
];

/** Folders of credentials, and files whose names say nothing without their folder. */
const SECRET_PLACE = new RegExp(
  `/${oneOf(String.raw`
    \.ssh \.aws \.azure \.gnupg \.kube \.oci \.password-store \.envs? \.secrets? \.credentials \.config/gcloud
    \.docker/config\.json containers/auth\.json gh/hosts\.yml glab-cli/config\.yml \.config/hub \.m2/settings\.xml
    \.gradle/gradle\.properties huggingface/token etc/shadow
  `)}(?:/|$)`,
);

/** Other files lie in these too: `src/credentials/index.ts` is code. */
const NAMED_FOLDER = /\/(?:secrets|credentials)\//;

/** No disk has a longer name. The patterns take more than linear time. */
const MAX_NAME_LENGTH = 255;

function withoutCopySuffix(name: string): string {
  const shorter = name.replace(COPY_SUFFIX, "");
  return shorter === name ? name.replace(/^#/, "") : withoutCopySuffix(shorter);
}

/**
 * Whether a file conventionally holds secrets: an env file, a private key or a tool's credential store, or a copy of one.
 * It goes by the path alone, in any letter case. Templates, public keys, source code and documents are not secret.
 */
export function isSecretFile(given: string): boolean {
  const path = `/${normalised(given, "NFKC").toLowerCase().replaceAll("\\", "/")}`;
  const start = path.lastIndexOf("/") + 1;
  const name = withoutCopySuffix(path.slice(start).slice(-MAX_NAME_LENGTH));
  if (name.endsWith(".pub")) return false;
  if (SECRET_PLACE.test(path.slice(0, start) + name)) return true;
  if (TEMPLATE.test(name)) return false;
  if (CODE_OR_PAGE.test(name)) return /^\.env\.(?!d\.ts$)|^wp-config\.php$/.test(name);
  return NAMED_FOLDER.test(path) || SECRET_NAMES.some((pattern) => pattern.test(name));
}
