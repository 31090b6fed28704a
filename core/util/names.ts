/** Equal for the ways that people spell one key: `max-calls`, `Max_Calls`, `maxCalls`. */
export const foldName = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, "");
