// Bundles src/entries and styles/entries into built/. With --check it writes nothing, and fails if built/ is stale.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const here = fileURLToPath(new URL(".", import.meta.url));
const built = join(here, "built");
const entries = ["src/entries", "styles/entries"].flatMap((folder) =>
  readdirSync(join(here, folder)).map((name) => join(here, folder, name)),
);

const { outputFiles } = await build({
  entryPoints: entries,
  entryNames: "[name]",
  outdir: built,
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  loader: { ".svg": "dataurl" },
  write: false,
});
const fresh = new Map(outputFiles.map((file) => [basename(file.path), file.text]));
fresh.set("lit-html.LICENSE", readFileSync(join(here, "../../node_modules/lit-html/LICENSE"), "utf8"));

if (process.argv.includes("--check")) {
  const present = new Map(readdirSync(built).map((name) => [name, readFileSync(join(built, name), "utf8")]));
  const stale = [...new Set([...fresh.keys(), ...present.keys()])].filter(
    (name) => fresh.get(name) !== present.get(name),
  );
  if (stale.length) {
    console.error(`Stale bundles: ${stale.join(", ")}. Run "npm run build" and commit the result.`);
    process.exit(1);
  }
} else {
  rmSync(built, { recursive: true, force: true });
  mkdirSync(built);
  for (const [name, text] of fresh) writeFileSync(join(built, name), text);
}
