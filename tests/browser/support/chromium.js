/** How every test and tool starts Chromium: the one that `tools/setup.sh` found, kept off the network. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM || undefined,
  args: ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"],
};
