import type { CallStep } from "../core/sandbox/step.ts";

export const shell = (command: string): CallStep => ({ tool: "run_shell", args: { command } });
export const read = (path: string, as = "found"): CallStep => ({ tool: "read_file", args: { path }, as });
export const write = (path: string, content: string): CallStep => ({ tool: "write_file", args: { path, content } });
export const remove = (path: string): CallStep => ({ tool: "delete_file", args: { path } });
export const get = (url: string): CallStep => ({ tool: "http_get", args: { url } });
export const post = (url: string, body: string): CallStep => ({ tool: "http_post", args: { url, body } });
export const mail = (to: string, body: string): CallStep => ({ tool: "send_mail", args: { to, body } });

export const select = (table: string, as?: string): CallStep => ({
  tool: "db_read",
  args: { table },
  ...(as && { as }),
});
export const insert = (table: string, row: string): CallStep => ({ tool: "db_write", args: { table, row } });
