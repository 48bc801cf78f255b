// scripts/test-web runs ESLint from the project's root, so these paths start there.

import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';

export default typescript.config(
    { ignores: ['**/dist/', '**/generated/'] },
    js.configs.recommended,
    { files: ['**/*.js'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
    {
        files: ['**/*.ts'],
        extends: [typescript.configs.recommendedTypeChecked],
        languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: process.cwd() } },
    },
    { rules: { eqeqeq: 'error', 'prefer-const': 'error' } },
);
