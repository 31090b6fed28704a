import { expect, test } from "vitest";
import { isSecretFile } from "./files.ts";

const list = (text: string): string[] => text.trim().split(/\s+/);
const spellings = (path: string): string[] => [
  path,
  path.toUpperCase(),
  `workspace/app/${path}`,
  `C:\\work\\${path.replaceAll("/", "\\")}`,
];

const SECRET = {
  "env files": list(`
    .env .env.production.local prod.env .envrc .envrc.local .env-prod .env_local .env2 .env.example.local .env.json .env.js
    app.env.local prod-env env.production env.json docker-env.prod .flaskenv .dev.vars .envs/.production/.django
    proc/self/environ
  `),
  "key files": list(`
    id_rsa id_work id_rsa_work id_ed25519-github id_ecdsa_sk work_id_rsa github_rsa deploy_key ssh_host_ed25519_key server.pem
    tls.key a.p12 a.pfx putty.ppk release.jks debug.keystore AuthKey_1.p8 vault.kdbx secring.gpg .ssh/work .gnupg/
  `),
  "credential stores": list(`
    credentials credentials.json .credentials.json .git-credentials aws_credentials gcp-credentials.json credentials.prod
    credentials.yml.enc application_default_credentials.json client_secret_12.apps.json service-account.json token.json
    serviceAccountKey.json secrets.yaml secrets.prod.toml .secrets api_key.txt github_token.txt passwords.csv .htpasswd
    .netrc _netrc .npmrc .pypirc .pgpass .my.cnf .vault-token .s3cfg auth.json .aws/config .kube/config kubeconfig
    .docker/config.json .config/gh/hosts.yml .config/gcloud/access_tokens.db .cargo/credentials.toml .m2/settings.xml
    terraform.tfstate prod.tfvars .bash_history run/secrets/db_password db_password mysql_root_password wp-config.php
    local.settings.json key.properties keystore.properties wg0.conf cookies.txt gha-creds-1a.json .sentryclirc .msmtprc
  `),
};

test.each(Object.entries(SECRET))("%s are secret, in any case and folder", (_kind, paths) => {
  expect(paths.flatMap(spellings).filter((path) => !isSecretFile(path))).toEqual([]);
});

test.each(["~", ".bak", ".old.1", ".swp", " copy", " (2)", ".gz", ".", " ", "::$DATA"])(
  "so is one with %j added",
  (end) => {
    const paths = ["prod.env", "credentials.json", ".netrc", "a.pem", ".docker/config.json"];
    expect(paths.filter((path) => !isSecretFile(path + end))).toEqual([]);
  },
);

test("templates, public keys, code and documents are ordinary", () => {
  const paths = list(`
    .env.example .env.sample .env.template .env.local.example .env.dist example.env .envrc.example secrets.example.yaml
    credentials.json.example terraform.tfvars.example id_rsa.pub .ssh/id_ed25519_work.pub environment.ts environment.yml
    env.ts env.d.ts vite-env.d.ts config.env.ts env env/lib/site.py venv pyvenv.cfg envoy.yaml docs/credentials.md
    docs/id_rsa.md credentials.py src/credentials/index.ts secrets.test.ts secretary.txt tokens.json tokenizer.json
    token key keys.json keyboard.json id_generator.go config.json settings.xml package.json README.md .gitignore
    .docker/Dockerfile CHANGELOG.md.bak app/reset_password wp-config-sample.php
  `);
  expect(paths.flatMap(spellings).filter(isSecretFile)).toEqual([]);
});

test.each(["a", ".", "_1", "/", "client_secret"])("a long path of %j gets its answer", (unit) => {
  expect(isSecretFile(`${unit.repeat(200_000)}/.env`)).toBe(true);
  expect(isSecretFile(`${unit.repeat(200_000)}x`)).toBe(false);
});
