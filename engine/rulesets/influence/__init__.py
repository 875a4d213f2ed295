"""Area majority: powers win allies and spread influence over regions, for victory points."""
