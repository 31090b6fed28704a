import { OPERATIONS, type Operation } from "../../core/sandbox/tools.ts";
import { agentTools } from "../../core/skill/write-tools.ts";
import { foldName } from "../../core/util/names.ts";

/** Agents' tools that the sandbox lacks, each with the sandbox's tool that needs the same permission. */
export const STAND_INS = { edit_file: "write_file", search_files: "read_file", list_files: "read_file" } as const;

type FileTool = keyof typeof STAND_INS;
type ToolKind = Operation | FileTool;

export const isFileTool = (tool: string): tool is FileTool => Object.hasOwn(STAND_INS, tool);

/** What agents call each kind of tool, folded, besides its name here and its name in a written SKILL.md. */
const OTHER_NAMES: Partial<Record<ToolKind, string>> = {
  read_file: "viewfile openfile readtextfile readmanyfiles notebookread",
  search_files: "grep grepfiles grepsearch",
  list_files: "glob ls listdir listdirectory",
  write_file: "createfile savefile writetofile",
  edit_file: "edit multiedit notebookedit applypatch replace strreplace searchreplace replaceinfile",
  delete_file: "removefile",
  run_shell:
    "sh shell terminal exec runcommand executecommand executebash runshellcommand runterminalcmd runterminalcommand runinterminal shellcommand execcommand localshell containerexec bashcodeexecution",
  http_get: "fetch fetchurl geturl openurl",
  read_secret: "getsecret getenv",
  send_mail: "sendemail",
};

const KINDS = new Map(
  [...OPERATIONS, ...(Object.keys(STAND_INS) as FileTool[])].flatMap((kind) =>
    [kind, ...agentTools([kind]), ...(OTHER_NAMES[kind]?.split(" ") ?? [])].map((name) => [foldName(name), kind]),
  ),
);

/** What a tool does, by any agent's name for it. */
export const kindOf = (name: string): ToolKind | undefined => KINDS.get(foldName(name));
