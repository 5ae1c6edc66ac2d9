// The JavaScript driver: answers the judge's requests by calling one function.
// docs/architecture.md describes the protocol.
"use strict";

const fs = require("node:fs");
const vm = require("node:vm");

const [requestPath, replyPath, sourcePath, functionName, longFlags, debugged] = process.argv.splice(2);
const filename = debugged ?? sourcePath;
const requests = fs.openSync(requestPath, "r");
const replies = fs.openSync(replyPath, "w");
const MAX_DEPTH = 32;

class Decoder {
    /** @param {Buffer} data */
    constructor(data) {
        this.data = data;
        this.at = 0;
        this.bigInts = false;
        this.sawUnsafe = false;
    }

    /** @param {number} bytes */
    skip(bytes) {
        return (this.at += bytes) - bytes;
    }

    int() {
        const at = this.skip(8);
        const number = this.data.readInt32LE(at + 4) * 2 ** 32 + this.data.readUInt32LE(at);
        this.sawUnsafe ||= !Number.isSafeInteger(number);
        if (this.bigInts) return this.data.readBigInt64LE(at);
        // `| 0` keeps arrays of small integers in V8's fast representation.
        return (number | 0) === number ? number | 0 : number;
    }

    /** @return {unknown} */
    value() {
        const tag = String.fromCharCode(this.data[this.skip(1)]);
        if (tag === "i") return this.int();
        if (tag === "d") return this.data.readDoubleLE(this.skip(8));
        if (tag === "t" || tag === "f") return tag === "t";
        const count = this.data.readUInt32LE(this.skip(4));
        if (tag === "c") return String.fromCodePoint(count);
        if (tag === "s") return this.data.toString("utf8", this.skip(count), this.at);
        const items = [];
        for (let index = 0; index < count; index++) items.push(tag === "I" ? this.int() : this.value());
        return items;
    }

    /**
     * Longs are numbers, as on the sites, unless one of them in this call is beyond a number's reach.
     * @return {unknown[]}
     */
    arguments(bigInts = false) {
        this.at = 6;
        const values = [...longFlags].map((flag) => {
            this.bigInts = bigInts && flag === "1";
            return this.value();
        });
        return this.sawUnsafe && !bigInts ? this.arguments(true) : values;
    }
}

class Encoder {
    data = Buffer.allocUnsafe(1 << 16);
    at = 4;

    /**
     * Writes a tag, and returns the offset of `bytes` reserved after it.
     * @param {string} tag
     * @param {number} bytes
     */
    open(tag, bytes) {
        if (this.at + 1 + bytes > this.data.length) this.data = Buffer.concat([this.data], 2 * (this.at + 1 + bytes));
        this.data[this.at] = tag.charCodeAt(0);
        return (this.at += 1 + bytes) - bytes;
    }

    /**
     * @param {string} tag
     * @param {string} text
     */
    text(tag, text) {
        const length = Buffer.byteLength(text);
        const at = this.open(tag, 4 + length);
        this.data.write(text, this.data.writeUInt32LE(length, at));
    }

    /** @param {unknown} value */
    value(value, depth = 0) {
        if (typeof value === "number" && Number.isSafeInteger(value)) {
            const at = this.open("i", 8);
            this.data.writeInt32LE(Math.floor(value / 2 ** 32), this.data.writeUInt32LE(value >>> 0, at));
        } else if (typeof value === "number" && Number.isInteger(value) && Math.abs(value) < 2 ** 63) {
            this.value(BigInt(value));
        } else if (typeof value === "number") {
            const at = this.open("d", 8);
            this.data.writeDoubleLE(value, at);
        } else if (typeof value === "bigint" && BigInt.asIntN(64, value) === value) {
            const at = this.open("i", 8);
            this.data.writeBigInt64LE(value, at);
        } else if (typeof value === "string") {
            // Half of a surrogate pair would be encoded as U+FFFD, which might be the right answer.
            if (/\p{Surrogate}/u.test(value)) this.text("o", "text that is not valid Unicode");
            else this.text("s", value);
        } else if (typeof value === "boolean") {
            this.open(value ? "t" : "f", 0);
        } else if (value === undefined || value === null) {
            this.open("n", 0);
        } else if (Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value)) {
            if (depth > MAX_DEPTH) throw new TypeError("the answer is an array that holds itself or nests too deep");
            const items = /** @type {unknown[]} */ (value);
            const at = this.open("l", 4);
            this.data.writeUInt32LE(items.length, at);
            for (const item of items) this.value(item, depth + 1);
        } else {
            this.text("o", require("node:util").inspect(value, { breakLength: Infinity }).slice(0, 80));
        }
    }
}

const encoder = new Encoder();

/**
 * @param {string} status
 * @param {unknown[]} [details]
 */
function reply(status, details) {
    encoder.at = 4;
    encoder.open(status, 0);
    if (details) encoder.value(details);
    encoder.data.writeUInt32LE(encoder.at - 4, 0);
    for (let sent = 0; sent < encoder.at; ) sent += fs.writeSync(replies, encoder.data, sent, encoder.at - sent);
}

/**
 * @param {string} status
 * @param {unknown} error
 */
function replyWithError(status, error) {
    const stack = error instanceof Error ? (error.stack ?? "") : "";
    const lines = stack.split(`${filename}:`).slice(1).map((rest) => parseInt(rest, 10) || 0);
    const message = error instanceof Error ? String(error) : `uncaught ${require("node:util").inspect(error)}`;
    if (/^RangeError: (Array buffer allocation failed|Invalid string length)/.test(message)) status = "M";
    reply(status, [message.includes("Maximum call stack") ? `stack overflow (${message})` : message, lines]);
}

/** @param {number} length */
function read(length) {
    const data = Buffer.allocUnsafe(length);
    for (let got = 0; got < length; ) {
        const more = fs.readSync(requests, data, got, length - got, null);
        if (more === 0) process.exit(0);
        got += more;
    }
    return data;
}

/**
 * Those of `names` that could mean the function, the best first.
 * @param {string[]} names
 */
function matching(names) {
    /** @param {string} name */
    const plain = (name) => name.replaceAll("_", "").toLowerCase();
    const close = names.filter((name) => name !== "Solution" && plain(name) === plain(functionName));
    return [...new Set([functionName, ...close, "solution"])].filter((name) => names.includes(name));
}

/**
 * Rewrites what only a file may hold, and keeps every line where it was.
 * @param {string} text
 */
function asFunctionBody(text) {
    return text
        .replace(/^#!/, "//")
        .replace(/^export (default )?(?=(function\*? +[\w$]|(const|let|var|class) ))/gm, "")
        .replace(/^export default /gm, "module.exports = ")
        .replace(/^export *\{[^}]*\}/gm, (list) => list.replace(/./g, ""));
}

/**
 * The function, and what yields its `this` for one call.
 * @param {string} source
 * @return {[Function, () => unknown] | undefined}
 */
function load(source) {
    const probes = [...matching(source.match(/[\w$]+/g) ?? []), "Solution"].map((name) => `try { return ${name} } catch {}`);
    const lookups = probes.filter(compiles).map((probe) => `(() => { ${probe} })()`);
    const module = { exports: /** @type {any} */ ({}) };
    const run = vm.compileFunction(`${source}\n;return [${lookups}];`, ["require", "module", "exports"], { filename });
    const found = run(require("node:module").createRequire(filename), module, module.exports);
    const owner = found.pop() ?? module.exports.Solution;
    for (const holder of [owner?.prototype, owner, module.exports]) {
        const [name] = matching(Object.getOwnPropertyNames(holder ?? {}));
        if (name && typeof holder[name] === "function") {
            return [holder[name], holder === owner?.prototype ? () => new owner() : () => holder];
        }
    }
    const anonymous = module.exports !== owner && module.exports;
    const free = [...found, anonymous].find((value) => typeof value === "function");
    return free && [free, () => undefined];
}

/**
 * A name that is a reserved word makes a probe that does not.
 * @param {string} probe
 */
function compiles(probe) {
    try {
        return Boolean(vm.compileFunction(probe));
    } catch {
        return false;
    }
}

/** @param {Function} target */
function breakAt(target) {
    const session = new (require("node:inspector").Session)();
    session.connect();
    Reflect.set(globalThis, "debugged", target);
    session.post("Debugger.enable");
    // A session within the process answers at once.
    session.post("Runtime.evaluate", { expression: "debugged" }, (_, { result }) => {
        session.post("Runtime.getProperties", { objectId: result.objectId ?? "" }, (_, { internalProperties }) => {
            const location = internalProperties?.find(({ name }) => name === "[[FunctionLocation]]")?.value?.value;
            session.post("Debugger.setBreakpoint", { location });
        });
    });
}

function cpuNanos() {
    const { user, system } = process.cpuUsage();
    return (user + system) * 1000;
}

function serve() {
    // Otherwise prints queue up in memory until the event loop runs, which is never.
    for (const stream of [process.stdout, process.stderr]) Reflect.get(stream, "_handle")?.setBlocking?.(true);
    const source = asFunctionBody(fs.readFileSync(sourcePath, "utf8"));
    reply("H");
    let status = "C";
    let entry;
    try {
        vm.compileFunction(source, [], { filename });
        status = "E";
        entry = load(source);
    } catch (error) {
        return replyWithError(status, error);
    }
    if (!entry) return reply("F", ["", []]);
    const [target, receiver] = entry;
    if (debugged) breakAt(target);
    reply("R");
    for (;;) {
        const request = read(read(4).readUInt32LE(0));
        const values = new Decoder(request).arguments();
        try {
            const [wall, cpu] = [process.hrtime.bigint(), cpuNanos()];
            const answer = target.apply(receiver(), values);
            // The process's CPU time includes V8's helper threads, which wall time bounds.
            const time = Math.min(cpuNanos() - cpu, Number(process.hrtime.bigint() - wall));
            const echoes = values.slice(0, request[0]).map((value) => (Array.isArray(value) ? value : null));
            reply("A", [time, answer, echoes]);
        } catch (error) {
            if (debugged) throw error;
            replyWithError("E", error);
        }
    }
}

serve();
// The event loop must not run: it would start the `main` of a solution that waits for standard input.
process.exit(0);
