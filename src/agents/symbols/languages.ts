import { extname } from 'node:path';

/** What a grammar calls things. Each list holds node types. */
export interface Syntax {
  /** Definitions wherever they stand. */
  definitions: string[];
  /** Definitions unless they are local. */
  variables: string[];
  /** What makes the variables in it local. */
  closures: string[];
  /** Part of the definition that they hold, if they hold only one. */
  wrappers: string[];
}

export interface Language {
  grammar: string;
  /** Files that share a syntax can refer to each other. */
  syntax: Syntax;
}

const words = (text: string): string[] => text.trim().split(/\s+/);

const SCRIPT: Syntax = {
  definitions: words(`
    function_declaration generator_function_declaration function_signature class_declaration abstract_class_declaration
    method_definition method_signature abstract_method_signature field_definition public_field_definition
    interface_declaration property_signature type_alias_declaration enum_declaration internal_module
    pair assignment_expression`),
  variables: ['variable_declarator'],
  closures: words(`
    function_declaration generator_function_declaration function_expression generator_function arrow_function
    method_definition for_statement`),
  wrappers: words('export_statement ambient_declaration lexical_declaration variable_declaration expression_statement'),
};

const PYTHON: Syntax = {
  definitions: words('function_definition class_definition type_alias_statement'),
  variables: ['assignment'],
  closures: ['function_definition'],
  wrappers: words('decorated_definition expression_statement'),
};

const GO: Syntax = {
  definitions: words('function_declaration method_declaration type_spec type_alias method_elem field_declaration'),
  variables: words('const_spec var_spec'),
  closures: words('function_declaration method_declaration func_literal'),
  wrappers: words('type_declaration const_declaration var_declaration var_spec_list'),
};

const RUST: Syntax = {
  definitions: words(`
    function_item function_signature_item struct_item union_item enum_item enum_variant field_declaration trait_item
    impl_item type_item associated_type const_item static_item mod_item macro_definition`),
  variables: [],
  closures: [],
  wrappers: [],
};

const JAVA: Syntax = {
  definitions: words(`
    class_declaration interface_declaration enum_declaration enum_constant record_declaration method_declaration
    constructor_declaration compact_constructor_declaration annotation_type_declaration
    annotation_type_element_declaration`),
  variables: ['variable_declarator'],
  closures: words('block constructor_body formal_parameters'),
  wrappers: words('field_declaration constant_declaration'),
};

export const LANGUAGES: (Language & { extensions: string[] })[] = [
  { grammar: 'typescript', syntax: SCRIPT, extensions: ['.ts', '.mts', '.cts'] },
  { grammar: 'tsx', syntax: SCRIPT, extensions: ['.tsx'] },
  { grammar: 'javascript', syntax: SCRIPT, extensions: ['.js', '.mjs', '.cjs', '.jsx'] },
  { grammar: 'python', syntax: PYTHON, extensions: ['.py', '.pyi'] },
  { grammar: 'go', syntax: GO, extensions: ['.go'] },
  { grammar: 'rust', syntax: RUST, extensions: ['.rs'] },
  { grammar: 'java', syntax: JAVA, extensions: ['.java'] },
];

export function languageOf(path: string): Language | undefined {
  return LANGUAGES.find(({ extensions }) => extensions.includes(extname(path)));
}

/** `imports` in package.json leads these to their packages, and in dist/package.json to the copies beside it. */
export const PARSER_WASM = '#wasm/web-tree-sitter.wasm';
export const grammarWasm = ({ grammar }: Language): string => `#wasm/tree-sitter-${grammar}.wasm`;
