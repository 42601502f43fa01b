const { configs } = require('@eslint/js');

// TypeScript checks that names are defined, and knows those of Node and the browser.
module.exports = [configs.recommended, { languageOptions: { sourceType: 'commonjs' }, rules: { 'no-undef': 'off' } }];
