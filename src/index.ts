// The package's entry point. Editors find it by this path, which `hh init` writes into the home.
export * from './api.ts';
