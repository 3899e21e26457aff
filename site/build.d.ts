// Written above sw.js by tools/write-worker.
declare const BUILD: string;
declare const FILES: Record<string, string>;
