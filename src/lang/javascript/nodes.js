// The sites' node classes, and their conversion to and from a node table.
"use strict";

// The kinds of node that have a class here, numbered as in the protocol.
const [LIST, TREE, NARY, GRAPH] = [0, 1, 2, 3];
/** The properties that hold the links of each kind in use. Two kinds keep them in one array. @type {string[][]} */
const LINKS = [];
// The names that the sites give to each kind.
const NAMES = [["ListNode"], ["TreeNode"]];

/** @typedef {{number: number, links: string[]}} Kind */
/** @typedef {new (...values: any[]) => any} NodeClass */

/** @type {NodeClass[]} */
const CLASSES = [
    class ListNode {
        constructor(val = 0, /** @type {unknown} */ next = null) {
            this.val = val;
            this.next = next;
        }
    },
    class TreeNode {
        constructor(val = 0, /** @type {unknown} */ left = null, /** @type {unknown} */ right = null) {
            this.val = val;
            this.left = left;
            this.right = right;
        }
    },
    class _Node {
        constructor(val = 0, /** @type {unknown[]} */ children = []) {
            this.val = val;
            this.children = children;
        }
    },
    class _Node {
        constructor(val = 0, /** @type {unknown[]} */ neighbors = []) {
            this.val = val;
            this.neighbors = neighbors;
        }
    },
];

/**
 * Makes a kind known, and returns its number.
 * @param {Kind} kind
 */
function register({ number, links }) {
    LINKS[number] = links;
    NAMES[number] ??= ["_Node", "Node"];
    CLASSES[number] ??= class _Node {
        constructor(val = 0, /** @type {unknown[]} */ ...targets) {
            this.val = val;
            links.forEach((name, index) => Reflect.set(this, name, targets[index] ?? null));
        }
    };
    return number;
}

/**
 * Defines the classes that a solution can use without defining them.
 * @param {number[]} kinds
 */
function defineClasses(kinds) {
    for (const kind of [LIST, TREE, ...kinds]) {
        for (const name of NAMES[kind]) Reflect.set(globalThis, name, CLASSES[kind]);
    }
}

/**
 * @param {any} value
 * @param {number} kind
 */
function isKind(value, kind) {
    return typeof value === "object" && "val" in value && LINKS[kind].some((name) => name in value);
}

/**
 * The class to build each kind from: the solution's own, if it has one that fits.
 * @param {(name: string) => any} lookUp
 * @param {number[]} kinds
 */
function classesIn(lookUp, kinds) {
    const classes = [...CLASSES];
    for (const kind of kinds) {
        const own = NAMES[kind].map(lookUp).find((found) => found && found !== CLASSES[kind]);
        try {
            if (own && isKind(new own(0), kind)) classes[kind] = own;
        } catch {
            // It is something else of the same name.
        }
    }
    return classes;
}

/**
 * Makes the nodes of a request's table.
 * @param {number[]} table
 * @param {NodeClass[]} classes
 */
function build(table, classes) {
    const starts = [];
    for (let at = 0; at < table.length; at += 3 + table[at + 2]) starts.push(at);
    const nodes = starts.map((at) => new classes[table[at]](table[at + 1]));
    /** @param {number} link */
    const target = (link) => (link < 0 ? null : nodes[link]);
    starts.forEach((at, index) => {
        const kind = table[at];
        if (kind === NARY || kind === GRAPH) {
            nodes[index][LINKS[kind][0]] = table.slice(at + 3, at + 3 + table[at + 2]).map(target);
        } else {
            LINKS[kind].forEach((name, link) => (nodes[index][name] = target(table[at + 3 + link])));
        }
    });
    return nodes;
}

/** @param {unknown} value */
function describe(value) {
    return require("node:util").inspect(value, { breakLength: Infinity, depth: 1 }).slice(0, 80);
}

/** Builds a reply's table from the nodes that the reply mentions. */
class Flattener {
    /** @type {Map<unknown, number> | undefined} */
    origins;
    /** @type {Map<unknown, number>} */
    indices = new Map();
    count = 0;
    /** @type {number[]} */
    table = [];
    /** A description of the first node that the table cannot hold. */
    problem = "";

    /**
     * @param {unknown[]} given
     * @param {number[]} kinds
     */
    constructor(given, kinds) {
        this.given = given;
        this.kinds = kinds;
    }

    /** @param {unknown} value */
    kindOf(value) {
        // A node of a doubly linked list would also pass for a plain list node.
        const fitting = this.kinds.filter((kind) => isKind(value, kind));
        const complete = fitting.filter((kind) => LINKS[kind].every((name) => name in Object(value)));
        return complete.sort((a, b) => LINKS[b].length - LINKS[a].length).at(0) ?? fitting.at(0);
    }

    /** Makes the next call's result describe its nodes again, as they are then. */
    forget() {
        if (this.indices.size > 0) this.indices.clear();
    }

    /**
     * Adds the nodes that `root` leads to, and returns its index.
     * @param {unknown} root
     * @param {number} kind
     */
    add(root, kind) {
        if (!this.origins) {
            this.origins = new Map();
            for (let index = 0; index < this.given.length; index++) this.origins.set(this.given[index], index);
        }
        /** @type {any[]} */
        const queue = [];
        /** @param {unknown} node */
        const indexOf = (node) => {
            if (node === null || node === undefined) return -1;
            const known = this.indices.get(node);
            if (known !== undefined) return known;
            this.indices.set(node, this.count);
            queue.push(node);
            return this.count++;
        };
        const rootIndex = indexOf(root);
        for (const node of queue) {
            const isMany = kind === NARY || kind === GRAPH;
            const links = isMany ? (node[LINKS[kind][0]] ?? []) : LINKS[kind].map((name) => node[name]);
            if (!isKind(node, kind) || !Array.isArray(links)) {
                this.problem = `a link to ${describe(node)}, which is not a ${NAMES[kind][0]}`;
                break;
            }
            if (!Number.isSafeInteger(node.val)) {
                this.problem = `a node whose value is ${describe(node.val)}, not an integer`;
                break;
            }
            this.table.push(this.origins.get(node) ?? -1, node.val, links.length);
            for (const link of links) this.table.push(indexOf(link));
        }
        return rootIndex;
    }
}

module.exports = { Flattener, NAMES, build, classesIn, defineClasses, describe, register };
