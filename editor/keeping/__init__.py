"""Never losing work: saving with care, recovery copies, backups and files changed outside."""
