// To a checked file, whatever it imports from a file that tsconfig.json excludes is untyped.
declare module "*.js";
