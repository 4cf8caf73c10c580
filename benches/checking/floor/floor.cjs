// Runs the program in the first argument on every .in file of the folder in the second, in this one process.
const fs = require("fs");

const [script, folder] = process.argv.slice(2);
const program = new Function("require", fs.readFileSync(script, "utf8"));
for (const name of fs.readdirSync(folder).filter((name) => name.endsWith(".in"))) {
  program(() => ({ readFileSync: () => fs.readFileSync(`${folder}/${name}`, "utf8") }));
}
