"""What members and moderators see of the club."""
