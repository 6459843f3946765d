mystery-title = Think of One
