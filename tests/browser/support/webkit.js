// Drives WebKitGTK, the nearest thing to an iPad's Safari that Linux has, over the WebDriver protocol.

import { expect } from "@playwright/test";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}

export async function launchWebKit() {
  const port = await freePort();
  const driver = spawn(
    "xvfb-run",
    ["--auto-servernum", "--server-args=-screen 0 1280x1024x24", "WebKitWebDriver", `--port=${port}`],
    { detached: true, stdio: "ignore" },
  );
  const quit = () => process.kill(-driver.pid);
  const send = async (path, body) => {
    const response = await fetch(
      `http://127.0.0.1:${port}${path}`,
      body && { method: "POST", body: JSON.stringify(body) },
    );
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error} at ${path}`);
    return value;
  };
  try {
    await expect(() => send("/status")).toPass({ timeout: 20_000 });
    const options = { binary: process.env.MINIBROWSER, args: ["--automation"] };
    const { sessionId } = await send("/session", {
      capabilities: { alwaysMatch: { "webkitgtk:browserOptions": options } },
    });
    const session = (path, body = {}) => send(`/session/${sessionId}${path}`, body);
    const run = (script) => session("/execute/sync", { script: `return ${script}`, args: [] });
    const onElement = (xpath, command, body) =>
      expect(async () => {
        const [id] = Object.values(await session("/element", { using: "xpath", value: xpath }));
        if (await run(`!!document.querySelector(".shield, .curtain")`)) throw new Error("The dice are still rolling.");
        await session(`/element/${id}/${command}`, body);
      }, xpath).toPass({ timeout: 20_000, intervals: [100] });
    await session("/window/rect", { width: 1100, height: 900 });
    return {
      quit,
      run,
      goto: (url) => session("/url", { url }),
      reload: () => session("/refresh"),
      tap: (words) => onElement(`(//button|//a)[starts-with(normalize-space(), "${words}")]`, "click"),
      tapFirst: (className) => onElement(`//main//button[contains(@class, "${className}")]`, "click"),
      type: (text) => onElement("//input", "value", { text }),
    };
  } catch (error) {
    quit();
    throw error;
  }
}
