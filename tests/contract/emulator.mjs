// Serves `emulate`'s GitHub with the options in the first argument, until standard input closes.
import { createEmulator } from "emulate";

const options = JSON.parse(process.argv[2]);
const emulator = await createEmulator({ service: "github", hostname: "127.0.0.1", ...options });
console.log(emulator.url);
process.stdin.on("end", () => process.exit()).resume();
