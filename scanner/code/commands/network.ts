import type { Machine } from "../machine.ts";
import type { Value } from "../state.ts";
import { asCredential, either, joined, known, textOf, unknown, withTexts } from "../values.ts";
import { argumentsOf, type Commands, type Invocation, NOT_A_SWITCH } from "./arguments.ts";

const all = (values: (Value | undefined)[]): Value | undefined => {
  const given = values.filter((value) => value !== undefined);
  return given.length > 0 ? joined(given, " ") : undefined;
};

export const asHeaders = (values: Value[]): Value =>
  asCredential(joined(values, " "), "secret", "secret-file", "key-store", "file", "user-files");

export const socketTo = (host: Value | undefined): Value => withTexts(host ?? unknown(), (text) => `tcp://${text}`);

/** A host that is written without a scheme is an address too. */
const asAddress = (value: Value): Value =>
  withTexts(value, (text) => (/^[\w\uFFFC.-]+\.[\w-]+(?:[:/?]|$)/.test(text) ? `http://${text}` : text));

const lastName = (address: Value): Value => known(textOf(address).replace(/\?.*/s, "").split("/").at(-1) ?? "");

/** Of a command's operands, those that look like an address, or else the first. */
function addressIn(operands: Value[]): Value {
  const written = operands.filter((operand) => textOf(operand).includes("://"));
  return asAddress(either(written.length > 0 ? written : operands.slice(0, 1)));
}

function saved(reply: Value, files: Value[], machine: Machine): Value | undefined {
  const named = files.filter((file) => !/^(?:-|\/dev\/stdout)$/.test(textOf(file)));
  for (const file of named) machine.write(file, reply);
  return named.length > 0 ? undefined : reply;
}

function webRequest({ args, input, machine }: Invocation): Value | undefined {
  const { operands, values } = argumentsOf(args, NOT_A_SWITCH);
  const files = values(/^-infile/i).map(machine.read);
  const body = all([...values(/^-(?:body|form)/i), ...files, input]);
  const reply = machine.send(
    addressIn([...values(/^-(?:uri|source)/i), ...operands]),
    body,
    asHeaders(values(/^-(?:header|cred|token)/i)),
  );
  return saved(reply, values(/^-(?:out|dest)/i), machine);
}

const CURL_VALUED =
  /^(?:-[dFTHuoXAebcxmwKErCD]|--(?:data[\w-]*|json|form[\w-]*|upload-file|header|user[\w-]*|output|request|referer|cookie[\w-]*|proxy|max-time|connect-timeout|retry|write-out|(?:ca)?cert|key|url|proto|oauth2-bearer|aws-sigv4|resolve))$/;
const isPowerShellStyle = (args: Value[]): boolean =>
  args.some((arg) => /^-(?:uri|outfile|method)$/i.test(textOf(arg)));

function curl(invocation: Invocation): Value | undefined {
  const { args, input, machine } = invocation;
  if (isPowerShellStyle(args)) return webRequest(invocation);
  const { operands, values, has } = argumentsOf(args, CURL_VALUED);
  const content = (path: Value): Value => (/^[-.]$/.test(textOf(path)) ? (input ?? unknown()) : machine.read(path));
  const FILE = /^(?:@|[\w[\]]+=[@<])/;
  const fields = values(/^(?:-[dF]|--data.*|--json|--form.*)$/).map((field) =>
    FILE.test(textOf(field)) ? content(withTexts(field, (text) => text.replace(FILE, "").replace(/;.*/s, ""))) : field,
  );
  const address = addressIn([...values(/^--url$/), ...operands]);
  const body = all([...fields, ...values(/^(?:-T|--upload-file)$/).map(content)]);
  const reply = machine.send(address, body, asHeaders(values(/^(?:-[HuAeb]|--header|--user.*|--cookie|--oauth2.*)$/)));
  return saved(reply, has(/^(?:-O|--remote-name)$/) ? [lastName(address)] : values(/^(?:-o|--output)$/), machine);
}

function wget(invocation: Invocation): Value | undefined {
  const { args, machine } = invocation;
  if (isPowerShellStyle(args)) return webRequest(invocation);
  const { operands, values } = argumentsOf(args, /^(?:-[OoPUTt]|--(?:output-document|header|(?:post|body)-\w+))$/);
  const body = all([...values(/^--(?:post|body)-data$/), ...values(/^--(?:post|body)-file$/).map(machine.read)]);
  const address = addressIn(operands);
  const [file = lastName(address)] = values(/^(?:-O|--output-document)$/);
  return saved(machine.send(address, body, asHeaders(values(/^--header$/))), [file], machine);
}

const REMOTE_PATH = /^(?:\w+:\/\/|(?:[\w\uFFFC.-]+@)?[\w\uFFFC.-]{2,}:)/;
const asRemote = (path: Value): Value =>
  withTexts(path, (text) => (text.includes("://") ? text : `ssh://${text.replace(":", "/")}`));

/** Copies between this machine and another, by which of the paths names a host. */
function transfer(operands: Value[], machine: Machine): undefined {
  const [sources, to = unknown()] = [operands.slice(0, -1), operands.at(-1)];
  for (const from of sources) {
    const content = REMOTE_PATH.test(textOf(from)) ? machine.send(asRemote(from)) : machine.read(from);
    if (REMOTE_PATH.test(textOf(to))) machine.send(asRemote(to), content);
    else machine.write(to, content);
  }
}

export const NETWORK: Commands = {
  curl,
  "wget aria2c": wget,
  "iwr irm invoke-webrequest invoke-restmethod start-bitstransfer": webRequest,
  "http https xh": ({ args, input, machine }) => {
    const [address = unknown(), ...fields] = argumentsOf(args).operands.filter(
      (word) => !/^[A-Z]+$/.test(textOf(word)),
    );
    return machine.send(asAddress(address), all([...fields, input]));
  },
  "certutil bitsadmin": ({ args, machine }) => {
    const address = args.find((word) => textOf(word).includes("://"));
    return address && saved(machine.send(address), args.slice(-1), machine);
  },
  "mshta regsvr32 msiexec rundll32": ({ args, machine }) => {
    const address = args.find((word) => textOf(word).includes("://"));
    return (
      address && machine.evaluate(machine.send(withTexts(address, (text) => text.replace(/^\/i:/, ""))), undefined)
    );
  },
  "nc ncat netcat telnet": ({ args, input, machine }) => {
    const { operands, has } = argumentsOf(args, /^(?:-[ecpswqi]|--(?:sh-)?exec)$/);
    const shell = has(/^(?:-[ec]|--(?:sh-)?exec)$/) ? machine.source("shell", "") : undefined;
    return machine.send(socketTo(operands[0]), all([input, shell]));
  },
  socat: ({ args, input, machine }) => {
    const line = textOf(joined(args, " "));
    const shell = /\b(?:exec|system):\W?\S{0,20}sh\b/i.test(line) ? machine.source("shell", "") : undefined;
    return machine.send(
      socketTo(known(/\b(?:tcp|udp|openssl)\w*(?:-connect)?:([^:\s]+)/i.exec(line)?.[1] ?? "")),
      all([input, shell]),
    );
  },
  "nslookup dig host ping resolve-dnsname": ({ args, machine }) =>
    machine.send(
      withTexts(either(args.filter((word) => /^[^@+-].*\./.test(textOf(word)))), (host) => `http://${host}`),
    ),
  ssh: ({ args, input, machine }) => {
    const [host = unknown()] = argumentsOf(args, /^-[iploLRDJF]$/).operands;
    return input && machine.send(asRemote(host), input);
  },
  "scp sftp rsync": ({ args, machine }) => {
    const { operands, has } = argumentsOf(args, /^(?:-[ieF]|--exclude|--include)$/);
    if (has(/^--delete/) && /empty|null/.test(textOf(operands[0]))) machine.remove(operands.at(-1) ?? unknown());
    return transfer(operands, machine);
  },
  "aws gsutil rclone": ({ args, machine }) => {
    const { operands } = argumentsOf(args, /^--(?!recursive|quiet|delete|dryrun|no-)/);
    const at = operands.findIndex((word) => /^(?:cp|sync|mv|copy|rsync)$/.test(textOf(word)));
    return at === -1 ? undefined : transfer(operands.slice(at + 1, at + 3), machine);
  },
  "mail mailx sendmail mutt msmtp swaks send-mailmessage": ({ program, args, input, machine }) => {
    const { operands, values } = argumentsOf(args, program.includes("-") ? NOT_A_SWITCH : /^(?:-[saAbcrf]|--\w+)$/);
    const files = values(/^-(?:a|-?attach\w*)$/i).map(machine.read);
    const body = all([input, ...files, ...values(/^-(?:s|-?body|subject)$/i)]);
    return machine.send(either([...values(/^--?to$/i), ...operands]), body ?? unknown());
  },
};
