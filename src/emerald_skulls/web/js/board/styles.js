/** The style sheet that a screen must load before it draws anything from this folder. */
export const BOARD_STYLES = "css/board/board.css";
