// Prints the package's public surface from its compiled types, one name a line. scripts/test-web holds it to members.expected.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';

const PACKAGE = fileURLToPath(new URL('../../../bindings/web', import.meta.url));
/** The constants whose values later releases may raise. */
const GROWING = ['VERSION', 'UPDATE_ALL'];

const entries = Object.entries(JSON.parse(readFileSync(join(PACKAGE, 'package.json'))).exports);
const typesOf = (file) => join(PACKAGE, file.replace(/\.js$/, '.d.ts'));
const modules = entries.filter(([, file]) => file.endsWith('.js'));
const program = ts.createProgram(modules.map(([, file]) => typesOf(file)), { module: ts.ModuleKind.NodeNext, strict: true, types: [] });
const checker = program.getTypeChecker(), printer = ts.createPrinter({ removeComments: true });

/** A declaration as it is written, on one line, without the names under which its file imports other files. */
function textOf(node) {
    return printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile()).replace(/\s+/g, ' ')
        .replace(/\b(s|aim)\.|^(export )?(declare )?|;$/g, '');
}

/** The members of a class or an interface, with those that it inherits from the package's other types. */
function membersOf(symbol) {
    return checker.getDeclaredTypeOfSymbol(symbol).getProperties().flatMap((member) => {
        const [node] = member.declarations;
        if (member.name.startsWith('#') || program.isSourceFileDefaultLibrary(node.getSourceFile())) return [];
        const isOptional = (member.flags & ts.SymbolFlags.Optional) !== 0;
        const text = isOptional ? textOf(node).replace(/\??:/, '?:') : textOf(node);
        return `${symbol.name}.${text.replace(/^(readonly|get) (.*)/, '$2 ($1)')}`;
    });
}

function linesOf(exported) {
    const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
    const { name } = symbol, [node] = symbol.declarations;
    if (ts.isVariableDeclaration(node)) return [`const ${GROWING.includes(name) ? name : textOf(node)}`];
    if (!ts.isClassDeclaration(node) && !ts.isInterfaceDeclaration(node)) return symbol.declarations.map(textOf);
    if (ts.isInterfaceDeclaration(node) || exported.declarations.some(ts.isTypeOnlyExportDeclaration)) return [`type ${name}`, ...membersOf(symbol)];
    const bases = (node.heritageClauses ?? []).map(textOf).join('');
    const constructors = node.members.filter(ts.isConstructorDeclaration).map((each) => `${name}.${textOf(each)}`);
    return [`class ${name}${bases}`, ...constructors, ...membersOf(symbol)];
}

for (const [path] of entries) console.log(`aimcast${path.slice(1)}`);
for (const [path, file] of modules) {
    const exports = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(typesOf(file))));
    for (const line of exports.flatMap(linesOf)) console.log(`aimcast${path.slice(1)}: ${line}`);
}
