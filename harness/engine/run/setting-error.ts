import { InputError } from "../../../core/util/errors.ts";

/** Bad input that can be traced to one setting, so that a configuration file's line can be named. */
export class SettingError extends InputError {
  /** Keys as a configuration file has them. An item of a list is given by its text. */
  readonly path: string[];

  constructor(path: string[], message: string) {
    super(message);
    this.path = path;
  }
}

/** Attributes an input error from `work` to a setting, unless it already names one. */
export function about<T>(path: string[], work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError && !(error instanceof SettingError)
      ? new SettingError(path, error.message)
      : error;
  }
}
