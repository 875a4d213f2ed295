"""What quick set-up adds under the conquest rules."""
