// `scripts/bundle.mjs` fills these in.

/** The names of files, each with the hash of its content. */
declare const ENGINE_FILE: string;
declare const WORKER_FILE: string;
declare const PART_FILES: Record<string, string>;
declare const LANGUAGE_FILES: Record<string, string>;
/** By their codes: each one's file, which English has not, and its words for the page as it loads. */
declare const LANGUAGES: Record<string, { file?: string; splash: Record<string, string> }>;
/** All that the site needs offline, and a hash of it. */
declare const SITE_FILES: string[];
declare const SITE_VERSION: string;
