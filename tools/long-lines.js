// Lists the lines of Rust in these folders that are over 120 characters, and fails if there are any.

import { readdirSync, readFileSync } from "node:fs";

const files = process.argv
  .slice(2)
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((it) => `${folder}/${it}`));
for (const file of files.filter((name) => name.endsWith(".rs"))) {
  for (const [at, line] of readFileSync(file, "utf8").split("\n").entries()) {
    if ([...line].length <= 120) continue;
    console.error(`${file}:${at + 1}: this line is over 120 columns.`);
    process.exitCode = 1;
  }
}
