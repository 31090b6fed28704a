import { asHeaders, socketTo } from "../commands/network.ts";
import type { Value } from "../state.ts";
import {
  either,
  elementsOf,
  flat,
  HOLE,
  itemsOf,
  joined,
  known,
  listOf,
  setField,
  textOf,
  unknown,
  withTexts,
} from "../values.ts";
import { type Call, type Calls, firstOf, optionsOf } from "./call.ts";

const ADDRESS = /^(?:url|uri|base_?url|baseURL|endpoint|to)$/;
const HEADERS = /^(?:headers|auth|cookies|token)$/;
const BODY = /^(?:data|json|body|files|content|form)$/;
const isMethod = (value: Value): boolean => /^(?:GET|POST|PUT|PATCH|DELETE|HEAD)$/i.test(textOf(value));
const isAddress = (value: Value | undefined): boolean => /^(?:https?|wss?|ftp):\/\//.test(textOf(value));
const isGiven = (value: Value): boolean => !value.closure && value.symbol !== "none";

function addressOf(call: Call): Value {
  const [host] = optionsOf(call, /^host(?:name)?$/);
  if (host) return joined([known("https://"), host, ...optionsOf(call, /^path$/)]);
  const [given = unknown()] = [...optionsOf(call, ADDRESS), ...call.args.filter((value) => !isMethod(value))];
  if (given.target && given.symbol === "request") return given.target;
  return call.self.target && !isAddress(given)
    ? joined([call.self.target, given])
    : { texts: given.texts, taints: given.taints };
}

/** The bodies among a request's arguments. A record of options is none, though it may hold one. */
function bodiesOf(call: Call): Value[] {
  const [first, ...rest] = call.args.filter((value) => !isMethod(value));
  const isOptions = ({ fields }: Value): boolean =>
    [...(fields?.keys() ?? [])].some((key) => HEADERS.test(key) || /^(?:method|body|params|timeout|signal)$/.test(key));
  const prepared = first?.symbol === "request" ? first.fields?.get("data") : undefined;
  const positional = /\.(?:get|head)$|retrieve|download/.test(call.path)
    ? []
    : rest.filter((value) => !isOptions(value));
  return [...optionsOf(call, BODY), ...positional, ...(prepared ? [prepared] : [])].filter(isGiven);
}

function request(call: Call): Value {
  const [address, bodies] = [addressOf(call), bodiesOf(call)];
  const headers = asHeaders(optionsOf(call, HEADERS).concat(call.self.fields?.get("headers") ?? []));
  const reply = call.machine.send(
    address,
    bodies.length > 0 ? joined(bodies, " ") : undefined,
    joined([headers, ...optionsOf(call, /^params$/)], " "),
  );
  if (/retrieve$|downloadfile\w*$/.test(call.path))
    call.machine.write(call.args[1] ?? call.machine.temporaryPath(), reply);
  return { ...reply, symbol: /^https?\./.test(call.path) ? "stream" : "reply", target: address };
}

const client = (symbol: string, target: Value | undefined, call: Call): Value => ({
  ...unknown(),
  symbol,
  target,
  fields: new Map([["headers", either(optionsOf(call, HEADERS))]]),
});

function connect(call: Call): Value {
  const { self, args, machine } = call;
  const [host] = [
    ...optionsOf(call, /^host$/),
    ...args.flatMap(itemsOf).filter((value) => !/^\d+$/.test(textOf(value))),
  ];
  const target = isAddress(host) ? host : socketTo(host);
  const stream = { ...machine.send(target ?? unknown()), symbol: "stream", target };
  return call.path.startsWith("socket.socket.") || call.path.startsWith("net.socket.")
    ? Object.assign(self, stream)
    : stream;
}

function mail(call: Call): Value {
  const message = joined([...call.all, call.self], " ");
  const written = [...optionsOf(call, /^to$/i), ...call.args.flatMap((value) => value.fields?.get("To") ?? [])];
  const [to = unknown()] =
    written.length > 0 ? written : call.args.slice(call.path.endsWith("sendmail") && call.args.length > 2 ? 1 : 0);
  return call.machine.send(either(elementsOf(to)), message);
}

const CLIENTS = "(?:requests|httpx|axios|aiohttp|urllib3|got|ky|superagent|undici|needle|https?|net\\.http|client)";

export const NETWORK: Calls = [
  [
    /^socket\.socket\.accept$/,
    ({ machine }) => listOf([{ ...machine.source("connection", "any caller"), symbol: "stream" }, unknown()]),
  ],
  // A library's client contacts the address that it is built with. What it then sends is not known.
  [
    /(?:client|provider|openai|anthropic)$|^smtplib\.smtp\w*$/,
    (call) => {
      const [address] = [...optionsOf(call, ADDRESS), ...call.args.slice(0, 1)];
      if (address && (isAddress(address) || call.path.startsWith("smtplib"))) call.machine.send(address);
      return undefined;
    },
  ],
  [
    /^(?:requests\.session|httpx\.(?:async)?client|aiohttp\.clientsession|axios\.create|urllib3\.poolmanager|net\.(?:webclient|http\.httpclient))$/,
    (call) => client("client", optionsOf(call, ADDRESS)[0], call),
  ],
  [
    /\.https?connection$|^ftplib\.ftp/,
    (call) =>
      client(
        "client",
        withTexts(call.args[0] ?? unknown(), (host) => `https://${host}`),
        call,
      ),
  ],
  [
    /^urllib\w*\.(?:request\.)?request$/,
    (call) => {
      const prepared: Value = { ...unknown(), symbol: "request", target: addressOf(call) };
      const bodies = bodiesOf(call);
      if (bodies.length > 0) setField(prepared, "data", joined(bodies, " "));
      // Its headers are judged here, since the call that opens it names none.
      request(call);
      return prepared;
    },
  ],
  [
    /^(?:ur[li]|urllib\.parse\.urljoin)$/,
    ({ args: [first = unknown(), second], path }) => {
      const [base, part] = path.endsWith("urljoin") ? [first, second] : [second, first];
      const address = base && part && !isAddress(part) ? joined([base, part]) : flat(part ?? first);
      return {
        ...address,
        fields: new Map([["hostname", withTexts(address, (text) => text.replace(/^\w+:\/\//, ""))]]),
      };
    },
  ],
  [
    new RegExp(
      String.raw`^${CLIENTS}\.(?:get|post|put|patch|delete|head|request|stream|(?:download|upload|post|get)\w+|storbinary)$|^(?:fetch|node-fetch|axios|got|ky|(?:http|web|url)_(?:get|post|put|request|fetch)|(?:fetch|post|get)_url)$|(?:^|\.)(?:urlopen|urlretrieve|sendbeacon)$`,
    ),
    (call) => (call.path.endsWith("getresponse") ? call.machine.send(call.self.target ?? unknown()) : request(call)),
  ],
  // A client of any other name shows itself by the address that it is given.
  [
    /\.(?:get|post|put|patch|request|fetch)$/,
    (call) =>
      isAddress(firstOf(call, /^url$/)) || isAddress(call.args.find((value) => !isMethod(value)))
        ? request(call)
        : undefined,
  ],
  [
    /^(?:socket\.(?:socket\.connect|create_connection)|net\.(?:socket\.)?(?:connect|createconnection)|tls\.connect|net\.sockets\.tcpclient|websockets?|ws|websockets?\.(?:connect|create_connection))$/,
    connect,
  ],
  [/^(?:socket\.socket\.sendto)$/, ({ args: [body, to], machine }) => machine.send(socketTo(to?.items?.[0]), body)],
  [
    /^stream\b.*\.(?:send|sendall|write|end)$/,
    ({ self, args: [body], machine }) => (body ? machine.send(self.target ?? unknown(), body) : self),
  ],
  [
    /\.pipe$/,
    ({ self, args: [into = unknown()], machine }) => {
      if (into.symbol === "process.stdin" && into.target?.items) machine.run(into.target.items, self);
      else if (into.symbol === "file") machine.write(into.target ?? unknown(), self);
      else if (into.symbol === "stream") machine.send(into.target ?? unknown(), self);
      return into;
    },
  ],
  [
    /^socket\.(?:gethostbyname|getaddrinfo)$|^dns\b.*\.(?:resolve\w*|lookup|query)$/,
    ({ args: [host = known(HOLE)], machine }) => machine.send(withTexts(host, (name) => `http://${name}`)),
  ],
  [/(?:^|\.)send_?e?mail$|^smtplib\..*\.send_message$/, mail],
  [
    /^boto3\..*\.(?:upload_file|put_object)$/,
    (call) => {
      const [bucket = call.args[1] ?? unknown()] = optionsOf(call, /^Bucket$/);
      const body = call.path.endsWith("file")
        ? call.machine.read(call.args[0] ?? unknown())
        : joined(optionsOf(call, /^Body$/));
      return call.machine.send(
        withTexts(bucket, (name) => `s3://${name}`),
        body,
      );
    },
  ],
];
