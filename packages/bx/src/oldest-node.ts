export const OLDEST_NODE_MAJOR = 24;
