import { fuzz } from "../tests/support/mutation.js";

const [name, seconds] = process.argv.slice(2);
const end = Date.now() + 1000 * seconds;
console.log(name, await fuzz(name, () => Date.now() < end));
