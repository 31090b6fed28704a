import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { gunzipSync } from "node:zlib";
import { deu, fra, ind, ita, nld, pol, por, spa, swe, tur, vie } from "stopword";
import englishWords from "word-list";
import { isStopWord, wordsOf } from "../../../core/text/words.ts";
import { once } from "../../../core/util/memo.ts";

export const setOf = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

/** Used to tell a command from a sentence in a document. A log's commands may run any program. */
export const PROGRAMS = setOf(`
  ansible ansible-playbook apk apt apt-get awk aws az bash biome brew bun bundle cargo cat cd chmod chown cmake composer
  cp cqlsh curl deno dnf docker docker-compose dotnet echo env eslint export flake8 ftp gcc gcloud gh git go gpg gradle
  grep gzip helm htpasswd java jest jq keytool kubectl ldapsearch ls make mariadb mkdir mongo mongodump mongosh mv mvn
  mypy mysql mysqladmin mysqldump node npm npx openssl pg_dump pg_restore php pip pip3 pnpm podman poetry prettier printf
  psql pytest python python3 rails rake redis-cli rg rm rsync ruby ruff scp sed sh sqlcmd sqlite3 sqlplus ssh ssh-keygen
  sshpass sudo systemctl tar terraform tox tsc tsx unzip uv vault vite vitest wget xargs yarn yum zip`);

/** Other programs, and words of the shell, that often stand alone on a line. */
export const RUN_ALONE = setOf(`
  bye clear ctest date deactivate do done else esac exit fi free history hostname id ifconfig ipconfig ldconfig logout
  lsblk lscpu mocha ninja nox nproc nvidia-smi passwd phpunit popd pwd pyright quit reboot rspec rubocop su sync then
  top tree uname uptime wait webpack who whoami`);

/** Common setting values, which identify nobody. */
export const SETTINGS = setOf(`
  true false yes no on off none null auto all always never json yaml yml xml csv html text plain wide utf-8 utf8 get
  post put patch delete head info warn warning error debug trace latest localhost`);

/**
 * Common developer words, as found in subcommands, scripts, folders and short notes. Words that people choose as
 * passwords, such as `admin`, `root`, `guest`, `master` or `postgres`, must stay out.
 */
const DEV_WORDS = setOf(`
  abort account action add address alter amend analyse analyze api app append application apply approve archive artifact asset
  attach audit backend backup base batch bearer basic begin bench benchmark bin body boolean bootstrap branch bucket bug
  build built bump bundle cache call cancel cert certificate change changelog chart check checkout chore ci clean clear
  cli client clone close cloud cluster code column command comment commit compare compile complete component compose
  compute config configmap configuration configure connect connection console container content context convert copy
  count cov coverage create credential cron current daemon data database date db decode decrypt dependency deploy
  deployment deps describe destroy detach dev develop development diff digest dir directory disable dist doc document
  domain done down download draft drop dry dump e2e edit email enable enc encode encrypt end endpoint engine enter entry
  environment eval event example exec execute exist exit export fail feat feature fetch field file filter find finish
  first fix flag flush fmt folder force format frontend full function gen generate global grant graph group health help
  history host id image import include index ingress init input insert inspect install instance integration issue item
  jar job key kill label last lib library limit link lint list load local lock log login logout mail main manifest merge
  message method metric migrate migration minor major mod mode model module monitor mount move name namespace network new
  next nightly node note notify number object old open option order origin out output pack package page parse password
  path ping pipeline plan plugin pod policy port pr prepare preview print process prod production profile project prompt
  proxy prune public publish pull purge push query queue quiet quit read readme ready rebase record recursive redirect
  refactor refresh region register registry release reload remote remove rename render replace replica repo report
  repository request require reset resource response restart restore result resume retry return revert review revoke role
  rollback rollout rotate route row rule run s3 save scale scan schedule schema script search secret seed select send sent
  serve server service session set setting setup shell show sign site size skip smoke snapshot sort source spec sql src
  stack stage staging start stash state static status step stop storage store stream string style submit success summary
  switch sync system table tag target task team temp template test ticket tidy time timeout tmp token tool top type
  typecheck uninstall unit unlock up update upgrade upload upstream uptime url usage use user username util validate value var
  variable vendor verbose verify version vet view volume wait watch web work worker workflow workspace write`);

/** `stemOf` is too loose for an allowlist: a password could share a stem with a listed word. */
const ENDINGS: [RegExp, string][] = [
  [/(?:s|es|ed|ing)$/, ""],
  [/(?:es|ed|ing)$/, "e"],
  [/ie[sd]$/, "y"],
  [/(.)\1(?:ed|ing)$/, "$1"],
];

export type WordTest = (word: string) => boolean;

/** The test for values: commands, files and other data. */
export const isDevWord: WordTest = (given) => {
  const word = given.toLowerCase();
  return (
    [DEV_WORDS, SETTINGS, PROGRAMS].some((words) => words.has(word)) ||
    isStopWord(word) ||
    ENDINGS.some(([ending, stem]) => DEV_WORDS.has(word.replace(ending, stem)))
  );
};

const dictionary = once(() => {
  const terms = join(dirname(createRequire(import.meta.url).resolve("@cspell/dict-software-terms")), "dict");
  const lists = [
    ...[englishWords, join(terms, "software-tools.txt"), join(terms, "computing-acronyms.txt")].map((path) =>
      readFileSync(path),
    ),
    gunzipSync(readFileSync(join(terms, "softwareTerms.txt.gz"))),
  ];
  return setOf(lists.join("\n").toLowerCase());
});

/** The test for sentences and names. Passwords are hardly ever three letters long, or in a script besides Latin. */
export const isDictionaryWord: WordTest = (word) =>
  word.length <= 3 || isDevWord(word) || !/[a-z]/i.test(word) || dictionary().has(word.toLowerCase());

const OTHER_LANGUAGES = [deu, fra, ind, ita, nld, pol, por, spa, swe, tur, vie].map((words) => new Set(words));

/** The English dictionary would leave nothing of a text in another language, so there any run of letters is a word. */
export function wordTestFor(text: string): WordTest {
  const words = wordsOf(text).filter((word) => word.length > 1);
  const english = words.filter(isStopWord).length;
  const isOther = OTHER_LANGUAGES.some((stopWords) => words.filter((word) => stopWords.has(word)).length > english);
  return isOther ? (word) => /^[\p{L}\p{M}]+$/u.test(word) : isDictionaryWord;
}

/** Whether a credential may be nearby. It only narrows the allowlist, so a miss keeps no unknown value. */
export const speaksOfSecrets = (text: string): boolean =>
  /passw|pass(?:phrase|code)|pass(?![a-z])|pwd|secret|token|cred(?!it)|auth(?!or\b)|log(?:ged|ging)? ?[io]n\b|sign(?:ed|ing)?[ -]in\b|identified|unlock|crypt|prompt(?:ed|s)|(?<![a-z])(?:pw|pin|keys?|user(?:name)?|account|asked|enter)(?![a-z])|kennwort|contrase|mot de passe|senha|wachtwoord|парол|密码|密碼|パスワード|비밀번호/i.test(
    text,
  );
