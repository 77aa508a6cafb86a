export { createBoards } from './boards.ts';
export { createBoard } from './create.ts';
